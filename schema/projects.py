"""Projects."""

import strawberry
from strawberry import ID

from ..model.members import Role
from ..model.projects import ProjectSource, ProjectStatus
from ..model.tasks import ReviewPolicy
from ..resolvers import (
    cards,
    events,
    lifecycle,
    money,
    plugins,
    projects,
    prompts,
    relations,
    task_lists,
    templates,
)
from ..resolvers.scalars import DateTime
from .attempts import Attempt
from .cards import Card
from .events import Event
from .fields import field, mutation, query, relation
from .members import Actor
from .money import Usage
from .pages import Connection
from .plugins import Plugin
from .progress import Progress
from .prompts import Prompt
from .tasks import Task
from .templates import Schedule, Template
from .workspaces import Workspace


@strawberry.type(description="A person's place in a project.")
class ProjectRole:
    person: Actor = field("Who holds it.")
    role: Role = field("What they may do.")


@strawberry.type(description="An agent's place in a project.")
class AgentProfile:
    agent: Actor = relation(relations.actor("agent"), "Whose it is.")
    capabilities: list[str] = field("The kinds of task that it takes.")
    max_concurrency: int = field("How many attempts it may have here at once.")
    daily_budget_usd: float | None = field("Once it has spent this here in 24 hours, it rests.")
    resting_until: DateTime | None = field("While set, it gets no work.")
    rest_reason: str | None = field("Why it rests.")
    usage: Usage = relation(money.of_profiles, "Summed over its attempts and mail runs here.")
    live_attempts: list[Attempt] = relation(projects.live_attempts, "What it is doing now.")


@strawberry.type(description="A board of cards, with its own people, agents, plugins and log.")
class Project:
    id: ID = field("Also the start of the id of everything that was created in it.")
    name: str = field("What people call it.")
    description: str = field("Markdown.")
    status: ProjectStatus = field("Its cards inherit any status but ACTIVE.")
    source: ProjectSource = field("How it came to be.")
    available: bool = field("False in a list if its store cannot be read. It then looks empty.")
    created_at: DateTime = field("When it was created.")
    review: ReviewPolicy = field("For tasks that set none.", "settings.review")
    approve_stage_proposals: bool = field(
        "Whether an agent's stages wait for a person.", "settings.approve_stage_proposals"
    )
    presentations: bool = field(
        "Whether tools' answers are drawn, or only text.", "settings.presentations"
    )
    agent_tasks_per_card: int = field(
        "How many tasks agents may create on one card.", "settings.agent_tasks_per_card"
    )
    runs_per_task_hour: int = field(
        "How often agents may run one task in an hour.", "settings.runs_per_task_hour"
    )
    runs_per_agent_hour: int = field(
        "How often one ACP or CHAT agent may run here in an hour, before it rests for one.",
        "settings.runs_per_agent_hour",
    )
    grants: list[str] = field(
        "What coding agents may do without asking, such as `run commands`.", "settings.grants"
    )
    workspace: Workspace | None = field("The git repository that its agents work in.")
    folder: str | None = relation(lifecycle.folders, "Where it was discovered.")
    offered_workspace: str | None = relation(
        lifecycle.offered_workspaces, "That folder, if it is a git repository and none is set."
    )
    purge_archived_after_days: int | None = field(
        "How long what is archived is kept. For ever unless set.",
        "settings.purge_archived_after_days",
    )
    archived_at: DateTime | None = field("When it was archived.")
    deleted_at: DateTime | None = field("When it was put in the bin.")
    purge_at: DateTime | None = relation(
        lifecycle.project_purge_times, "When it will be destroyed."
    )
    event_cursor: str = field("Subscribe after this to miss no change since this answer was read.")
    progress: Progress = relation(projects.progress, "Over its cards that are not closed.")
    usage: Usage = relation(money.of_projects, "Summed over all its attempts and mail runs.")
    prompts: list[Prompt] = relation(prompts.of_projects, "What its agents are told, by role.")
    schedules: list[Schedule] = relation(templates.schedules_of, "Oldest first.")
    templates: list[Template] = relation(templates.of_projects, "Its own, then Junshi's.")
    default_card: Card = relation(projects.default_cards, "Where a task with no card goes.")
    viewer_role: Role | None = relation(projects.viewer_roles, "The viewer's rights, if a person.")
    roles: list[ProjectRole] = relation(projects.roles, "Its people. Server admins need no role.")
    agents: list[AgentProfile] = relation(projects.agents, "The agents that work here.")
    plugins: list[Plugin] = relation(plugins.of_projects, "Every plugin, on or off.")
    cards: Connection[Card] = relation(
        cards.of_projects, "Oldest first. Without `status`, all but the archived and deleted."
    )
    tasks: Connection[Task] = relation(
        task_lists.of_projects, "Oldest first, leaving out archived and deleted cards."
    )
    events: Connection[Event] = relation(
        events.of_projects,
        "Oldest first; the first 50 unless told. Its cursors are the ones that subscriptions take.",
    )


@strawberry.type
class Query:
    project: Project | None = query(projects.get, "A project, by id.")
    projects: list[Project] = query(
        projects.every,
        "Those that the viewer may see. Without `status`, all but the archived and deleted.",
    )


@strawberry.type
class Mutation:
    project_create: Project = mutation(projects.create, "Creates a project and its default card.")
    project_update: Project = mutation(projects.update, "Changes a project's name or settings.")
    project_pause: Project = mutation(projects.pause, "Stops its live attempts, and starts none.")
    project_resume: Project = mutation(projects.resume, "Undoes a pause or a cancel.")
    project_cancel: Project = mutation(projects.cancel, "As a pause, and takes no new work.")
    role_set: Project = mutation(
        projects.set_role, "Gives a person a role. A null `role` takes them off the project."
    )
    agent_profile_set: Project = mutation(
        projects.set_profile,
        "Lets an agent work here, or changes how. A new profile has `general` and one slot. "
        "A `dailyBudgetUsd` of null removes the budget.",
    )
    agent_profile_remove: Project = mutation(
        projects.remove_profile, "Takes an agent off the project, and stops its attempts."
    )
    agent_wake: Project = mutation(projects.wake_agent, "Ends an agent's rest now.")
