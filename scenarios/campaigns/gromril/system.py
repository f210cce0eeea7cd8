from scenarios.campaigns.gromril import setup
from scenarios.campaigns.gromril.campaign import Frontier, FrontierPlay
from scenarios.campaigns.system import System


class GromrilSystem(System[Frontier]):
    name = "Gromril Frontier"
    world = Frontier

    def lay_out(self, play: FrontierPlay) -> None:
        setup.lay_out(play)
