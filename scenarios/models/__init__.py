"""Rows hold the state. Times are seconds since 1970, so that every value is plain JSON in the journal."""

from scenarios.models.campaign import Calendar, Chapter, Choice, Engagement, Realm, Troop
from scenarios.models.clock import Clock
from scenarios.models.device import Device
from scenarios.models.draft import Draft
from scenarios.models.events import Announcement, Event, Offer, Owed
from scenarios.models.field import Objective, Structure, Table
from scenarios.models.forces import Army, SecretMove, Side, Transfer, Unit
from scenarios.models.game import Entry, Game, Role, Seat, seat_name
from scenarios.models.hall import Hall
from scenarios.models.honours import Award, Kill, Vote
from scenarios.models.ledger import Ledger
from scenarios.models.moments import Album, Moment
from scenarios.models.picture import Picture
from scenarios.models.receipt import Receipt
from scenarios.models.row import Row
from scenarios.models.saved_army import SavedArmy
from scenarios.models.script import Day, Link, Power, Rule, Track
from scenarios.models.sign_up import Application, SignUp
from scenarios.models.table_photo import TablePhoto
from scenarios.models.webhook import Post, Webhook

__all__ = [
    "Album",
    "Announcement",
    "Application",
    "Army",
    "Award",
    "Calendar",
    "Chapter",
    "Choice",
    "Clock",
    "Day",
    "Device",
    "Draft",
    "Engagement",
    "Entry",
    "Event",
    "Game",
    "Hall",
    "Kill",
    "Ledger",
    "Link",
    "Moment",
    "Objective",
    "Offer",
    "Owed",
    "Picture",
    "Post",
    "Power",
    "Realm",
    "Receipt",
    "Role",
    "Row",
    "Rule",
    "SavedArmy",
    "Seat",
    "SecretMove",
    "Side",
    "SignUp",
    "Structure",
    "Table",
    "TablePhoto",
    "Track",
    "Transfer",
    "Troop",
    "Unit",
    "Vote",
    "Webhook",
    "seat_name",
]
