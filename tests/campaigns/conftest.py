from tests.campaigns.wars import spring, war

__all__ = ["spring", "war"]
