"""`Client`: a session, with the typed operations by subject."""

from typing import Self

from .attempts import Attempts
from .cards import Cards
from .commands import Catalog, Commands
from .conversation import Checkpoints, Posts
from .events import Events
from .finding import Finding
from .http import HttpTransport
from .journals import Journals
from .lifecycle import Lifecycle
from .mail import Mails
from .masking import MaskedTransport, own_secrets
from .members import Members
from .projects import Projects
from .session import Session
from .tasks import Tasks
from .templates import Schedules, Templates
from .transport import Transport
from .workers import Workers
from .workspaces import Workspaces


class Client(Session):
    """Acts on a board as the owner of one token.

    async with Client(url, token) as client:
        task = await client.tasks.create(project_id="demo", title="Count the words")

    Inside an attempt, it masks that attempt's secrets in what it posts.
    """

    def __init__(self, url: str, token: str) -> None:
        self._attach(HttpTransport(url, token))

    @classmethod
    def over(cls, transport: Transport) -> Self:
        client = cls.__new__(cls)
        client._attach(transport)
        return client

    def _attach(self, transport: Transport) -> None:
        secrets = own_secrets()
        super().__init__(MaskedTransport(transport, secrets) if secrets else transport)
        self.projects = Projects(self)
        self.cards = Cards(self)
        self.tasks = Tasks(self)
        self.attempts = Attempts(self)
        self.posts = Posts(self)
        self.checkpoints = Checkpoints(self)
        self.catalog = Catalog(self)
        self.commands = Commands(self)
        self.lifecycle = Lifecycle(self)
        self.mail = Mails(self)
        self.members = Members(self)
        self.journals = Journals(self)
        self.finding = Finding(self)
        self.templates = Templates(self)
        self.schedules = Schedules(self)
        self.events = Events(self)
        self.workspaces = Workspaces(self)
        self.workers = Workers(self)

    async def close(self) -> None:
        await self.transport.close()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()
