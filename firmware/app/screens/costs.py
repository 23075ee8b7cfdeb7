"""What one person's choices cost in each of their recent games."""

from firmware.app import describe
from firmware.app.game_night import GameNight
from firmware.app.questions import GetRecentGames, GetReview
from firmware.app.screen import Request, Screen
from firmware.app.screens.common import Message, looking, page, solver_failed
from firmware.view.scene import CostsScene, Scene
from firmware.view.text import Text, say
from yacht.frozen import frozen, replace
from yacht.solver.position import Review

NO_REVIEW = say("No review")


def recent_costs(wanted: GetRecentGames, person: Text, rules: Text) -> Screen:
    def chart(games: tuple[GetReview, ...]) -> Screen:
        if not games:
            return Message.saying(NO_REVIEW, say("Only full cards with the box's own dice count."))
        return Costs(person, rules, games)

    return looking("costs", person, Request(wanted, chart, solver_failed(NO_REVIEW)))


@frozen
class Costs(Screen):
    """The solver reviews one game after another, and the bars fill in."""

    id = "costs"
    person: Text
    rules: Text
    games: tuple[GetReview, ...]  # latest first
    costs: tuple[float, ...] = ()

    def request(self, night: GameNight) -> Request[Review] | None:
        if len(self.costs) == len(self.games):
            return None
        return Request(
            self.games[len(self.costs)],
            lambda review: replace(self, costs=(*self.costs, review.cost)),
            solver_failed(NO_REVIEW),
        )

    def scene(self, night: GameNight) -> Scene:
        if not self.costs:
            return page(self.person, describe.thinking(night.solving))
        costs = (*(None for _ in self.games[len(self.costs) :]), *reversed(self.costs))
        average = round(sum(self.costs) / len(self.costs))
        caption = (
            # Translators: over a bar for each recent game; the figure is their average.
            say("Points lost by choices: {average} a game", average=average),
            say("Points lost: {average} a game", average=average),
            say("Lost: {average} a game", average=average),
            say("Points lost"),
        )
        return CostsScene(title=self.person, notes=(self.rules,), caption=caption, costs=costs)
