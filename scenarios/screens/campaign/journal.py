"""A campaign's journal, as one seat may read it."""

from scenarios.screens.campaign.look import Tab

TAB = Tab("journal", "Journal", "undo", lambda scene, view: [])
