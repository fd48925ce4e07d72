"""Cards."""

import strawberry
from strawberry import ID

from ..model.cards import CardStatus
from ..resolvers import cards, lifecycle, money, relations, task_lists, workspaces
from ..resolvers.scalars import JSON, DateTime
from .fields import field, mutation, query, relation
from .links import ToCard, ToProject
from .members import Actor
from .money import Usage
from .pages import Connection
from .progress import Progress, Stage
from .tasks import Task
from .workspaces import Branch


@strawberry.type(description="An agent's change to a card's stages, waiting for a person.")
class StageProposal:
    author: Actor = relation(relations.actor("author"), "Who proposed it.")
    stages: list[str] = field("The names of the stages that the card would have.", "names")


@strawberry.type(description="A goal, with its stages and tasks.")
class Card:
    id: ID = field("Unique on this server.")
    project_id: ID = field("Its project's id.")
    project: ToProject = relation(relations.project, "Its project.")
    name: str = field("The goal, in one line.")
    description: str = field("Markdown. Treat it as untrusted.")
    type: str | None = field("What its stages were chosen by.")
    labels: list[str] = field("Free words.")
    params: JSON = field("A JSON object that every task's agent gets.")
    is_default: bool = field("Whether it takes the project's tasks that name no card.")
    version: int = field("Grows with each edit. Pass it as `expectedVersion`.")
    status: CardStatus = field("Computed from its flags and its tasks.")
    progress: Progress = field("Of all its tasks.")
    stages: list[Stage] = field("In order.")
    unstaged: Progress = field("Of the tasks that are in no stage.")
    proposal: StageProposal | None = field("Stages that wait for a person's yes.")
    branch: Branch | None = relation(workspaces.branches, "Its git branch, once work has begun.")
    usage: Usage = relation(money.of_cards, "Summed over its tasks.")
    budget_usd: float | None = field("Once its known cost reaches this, no agent starts on it.")
    unknown_cost_allowed: bool = field(
        "Whether a person lets agents of unknown cost work under it."
    )
    created_by: Actor = relation(relations.actor("created_by"), "Who created it.")
    created_at: DateTime = field("When it was created.")
    updated_at: DateTime = field("When it was last edited.")
    archived_at: DateTime | None = field("When it was archived, if not with its project.")
    deleted_at: DateTime | None = field("When it was put in the bin, if not with its project.")
    purge_at: DateTime | None = relation(lifecycle.card_purge_times, "When it will be destroyed.")
    forked_from: ToCard | None = relation(lifecycle.sources, "Its source, if the viewer sees it.")
    forks: list[ToCard] = relation(lifecycle.forks_of, "Its own forks, oldest first.")
    lineage: list[ToCard] = relation(
        lifecycle.lineages, "Its whole family, itself included. Each card comes before its forks."
    )
    final_tasks: list[Task] = relation(
        lifecycle.final_tasks, "Those that no task depends on. Their results are the card's."
    )
    tasks: Connection[Task] = relation(task_lists.of_cards, "Oldest first.")


@strawberry.type
class Query:
    card: Card | None = query(cards.get, "A card, by id.")


@strawberry.type
class Mutation:
    card_create: Card = mutation(cards.create, "Creates a card.")
    card_update: Card = mutation(cards.update, "Edits a card.")
    card_stages_set: Card = mutation(
        cards.set_stages,
        "Replaces its stages. One with the same id, or else name, keeps its tasks. "
        "An agent's change may wait as `Card.proposal`.",
    )
    card_proposal_resolve: Card = mutation(cards.resolve_proposal, "Answers a stage proposal.")
    card_pause: Card = mutation(cards.pause, "Stops its live attempts, and starts none.")
    card_resume: Card = mutation(cards.resume, "Undoes a pause or a cancel.")
    card_cancel: Card = mutation(cards.cancel, "As a pause, and takes no new tasks.")
