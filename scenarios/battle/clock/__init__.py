from scenarios.battle.clock.orders import CapLead, EndBreak, SetFinish, StartBreak
from scenarios.play.action import Action

ACTIONS: tuple[type[Action], ...] = (SetFinish, StartBreak, EndBreak, CapLead)
