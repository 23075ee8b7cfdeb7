"""Everything that the store keeps besides games: the settings, the next lineup and the remembered names."""

from collections.abc import Iterable
from dataclasses import field

from firmware.app.lineup import Lineup
from firmware.app.names import own_names
from firmware.app.settings import Settings, SettingValue
from yacht.frozen import frozen, replace
from yacht.players import Seat, name_in
from yacht.rules import Rules

REMEMBERED_NAMES = 24
LINEUP_FIELDS = ("seats", "rules", "real_dice", "hints")  # those that can be picked


@frozen
class Choices:
    lineup: Lineup
    settings: Settings = field(default_factory=Settings)
    names: tuple[str, ...] = ()  # of people who have played, latest first
    # The settings and lineup fields that were picked on this box. The others are defaults, or came from a
    # backup. Comparing values can't tell them apart, because people also pick the default.
    picked: frozenset[str] = frozenset()

    def with_setting(self, key: str, value: SettingValue) -> "Choices":
        return replace(self, settings=self.settings.choose(key, value), picked=self.picked | {key})

    def with_lineup(
        self,
        seats: tuple[Seat, ...] | None = None,
        rules: Rules | None = None,
        real_dice: bool | None = None,
        hints: bool | None = None,
    ) -> "Choices":
        lineup, picked = self.lineup, self.picked
        # Seats are passed on after every turn, so they count as picked only when they change.
        if seats is not None and seats != lineup.seats:
            lineup, picked = replace(lineup, seats=seats), picked | {"seats"}
        if rules is not None:
            lineup, picked = replace(lineup, rules=rules, missing_rules=None), picked | {"rules"}
        if real_dice is not None:
            lineup, picked = replace(lineup, real_dice=real_dice), picked | {"real_dice"}
        if hints is not None:
            lineup, picked = replace(lineup, hints=hints), picked | {"hints"}
        return replace(self, lineup=lineup, picked=picked)

    def with_names(self, names: Iterable[str]) -> "Choices":
        """Remember these names first. Those that the box supplies itself need no remembering."""
        fresh = [name for name in names if name not in own_names(None)]
        older = [name for name in self.names if not name_in(name, fresh)]
        return replace(self, names=(*fresh, *older)[:REMEMBERED_NAMES])

    def merged_over(self, other: "Choices") -> "Choices":
        """Keep whatever was picked here, and take the rest from `other`."""
        settings = {key: value for key, value in vars(self.settings).items() if key in self.picked}
        lineup = {key: getattr(self.lineup, key) for key in LINEUP_FIELDS if key in self.picked}
        if "rules" in self.picked:
            lineup["missing_rules"] = self.lineup.missing_rules
        return Choices(
            replace(other.lineup, **lineup),
            replace(other.settings, **settings),
            other.with_names(self.names).names,
            self.picked | other.picked,
        )
