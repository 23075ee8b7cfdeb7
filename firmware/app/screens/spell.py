"""Spelling a name, or typing it. Each keep button jumps to the middle of its group of letters."""

from functools import partial
from unicodedata import normalize

from firmware.app.actions import Action, Erase, Keep, Mode, Nav, PickDie, Side, TypeLetter
from firmware.app.game_night import GameNight
from firmware.app.languages import LANGUAGES
from firmware.app.screen import Back, Home, Outcome, Row, Rows, Screen, Stay
from firmware.app.screens.common import page
from firmware.view.scene import PageScene, SpellScene
from firmware.view.text import capitals, say
from yacht.frozen import frozen, replace
from yacht.players import MAX_NAME, MAX_PLAYERS, Seat, name_in

GROUPS = ("ABCDE", "FGHIJ", "KLMNO", "PQRST", "UVWXYZ")
# The order in which Éé steps through each letter's forms, after the language's own: the rarest last.
ACCENTS = (
    *("aáàâäãåæăąāª", "cçčćċĉ", "dðđď", "eéèêëěęėēĕ", "gğģġĝ", "hħĥ", "iíìîïıīįĩĳĭ", "jĵ", "kķĸ", "lłľļĺŀ"),
    *("nñńňņŋŉ", "oóòôöõøőœōŏº", "rřŕŗ", "sßšşșśŝſ", "tþțťţŧ", "uúùûüůűūųũŭµ", "wŵ", "yýÿŷ", "zžżź"),
)
# A name begins with a capital, and those of ı and ſ are a plain I and S.
FIRST_ACCENTS = tuple(forms.replace("ı", "İ").replace("ſ", "") for forms in ACCENTS)


def seated(night: GameNight, at: int, seat: Seat) -> Outcome:
    """Put someone in a seat: in setup, or by renaming or joining in mid-game."""
    if seat.level is None:
        night = replace(night, choices=night.choices.with_names([seat.name]))
    if not night.match:
        if seat.level is None:  # a head start or hints may have been set before the name
            seat = replace(night.seats[at], name=seat.name, level=None)
        night = night.with_seats((*night.seats[:at], seat, *night.seats[at + 1 :]))
        last = at + 1 == len(night.seats) < MAX_PLAYERS
        return Home(night, ("add" if last else f"seat{at + 1}", "action"))
    game = night.game
    return Home(night.play(game.join(seat) if at == len(game.players) else game.rename(at, seat.name)))


@frozen
class Spell(Screen):
    id = "spell"
    seat: int
    letters: str = ""
    at_keyboard: bool = False  # a letter has been typed on one

    def rows(self, night: GameNight) -> Rows:
        for letter in "".join(GROUPS):
            yield Row(letter, letter, partial(self._spell, letter), kind="letter")
        rest, last = self.letters[:-1], self.letters[-1:]
        yield Row("cancel", say("Back"), Back())
        own = LANGUAGES[night.settings.language].accents
        accented = _next_accent(last, ACCENTS if rest else FIRST_ACCENTS, own)
        # Translators: Puts an accent on the last letter. Show one of your own, such as Ää.
        yield Row("accent", say("Éé"), Stay(replace(self, letters=rest + accented)))
        yield Row("rub", say("Rub out"), Stay(replace(self, letters=rest)))
        yield Row("done", say("Done"), lambda: self._done(night))  # last, so it is one step up from A

    def mode(self, night: GameNight) -> Mode:
        typing = self.at_keyboard and self.letters and self.arrow == ("done", "action")
        return Mode.LETTERS if typing else Mode.ROWS_OR_LETTERS

    def act(self, night: GameNight, action: Action) -> Outcome:
        match action:
            case PickDie(index):
                return Stay(self.at(GROUPS[index][2], "letter"))
            case Side():
                return Stay(self._jumped(action.value, self.pointed(night)))
            case Keep():
                action = Nav.SELECT
            case TypeLetter(letter):
                # The arrow goes to Done, so that Enter ends the name.
                return Stay(replace(self._with(letter), at_keyboard=True).at("done"))
            case Erase():
                return Stay(replace(self, letters=self.letters[:-1]))
        return super().act(night, action)

    def scene(self, night: GameNight) -> SpellScene:
        typed = str(capitals(self._name))
        if self.letters.endswith(("ı", "ſ")):  # as a capital it would look like the plain letter
            typed = typed[:-1] + self.letters[-1]
        if len(self.letters) < MAX_NAME:
            typed += "_"
        notes = (f"{len(self.letters)}/{MAX_NAME}",)
        how = night.controls.instructions.spelling
        title, lit = say("Spell a name"), (True,) * len(GROUPS)
        return SpellScene(
            title=title, notes=notes, lamps=lit, name=typed, groups=GROUPS, how=how, begun=bool(self.letters)
        )

    @property
    def _name(self) -> str:
        return f"{capitals(self.letters[:1])}{self.letters[1:]}"

    def _jumped(self, step: int, row: Row) -> "Spell":
        """To the next group of letters. The other rows count as one more, which is entered at Done."""
        group = next((at for at, letters in enumerate(GROUPS) if row.id in letters), len(GROUPS))
        group = (group + step) % (len(GROUPS) + 1)
        return self.at(GROUPS[group][2], "letter") if group < len(GROUPS) else self.at("done")

    def _with(self, letter: str) -> "Spell":
        """An accent that is typed after its letter joins it, so it needs no room of its own."""
        letters = normalize("NFC", self.letters + letter.replace("’", "'"))
        return self if len(letters) > MAX_NAME or letters.endswith("  ") else replace(self, letters=letters)

    def _spell(self, letter: str) -> Outcome:
        longer = self._with(letter.lower())
        return Stay(longer.at("done") if len(longer.letters) == MAX_NAME else longer)

    def _done(self, night: GameNight) -> Outcome:
        name = self._name.strip()
        if name_in(name, (seat.name for at, seat in enumerate(night.seats) if at != self.seat)):
            return Stay(NameTaken(self, name))
        return seated(night, self.seat, Seat(name)) if name else Back()


@frozen
class NameTaken(Screen):
    """Someone at a keyboard can simply type on."""

    id = "message"
    spelling: Spell
    taken: str

    def rows(self, night: GameNight) -> Rows:
        yield Row("ok", say("OK"), self.back(night))

    def back(self, night: GameNight) -> Outcome:
        return Stay(self.spelling)

    def mode(self, night: GameNight) -> Mode:
        return Mode.ROWS_OR_LETTERS

    def act(self, night: GameNight, action: Action) -> Outcome:
        if isinstance(action, TypeLetter | Erase):
            return self.spelling.act(night, action)
        return super().act(night, action)

    def scene(self, night: GameNight) -> PageScene:
        text = say("{name} is playing already. Add a letter.", name=capitals(self.taken))
        return page(say("Name taken"), text)


def _next_accent(letter: str, accents: tuple[str, ...], own: str) -> str:
    letter = letter if letter == "İ" else letter.lower()
    for usual in accents:
        forms = [*dict.fromkeys((usual[0], *(form for form in own if form in usual), *usual))]
        if letter in forms:
            return forms[(forms.index(letter) + 1) % len(forms)]
    return letter
