"""Tasks."""

import strawberry
from strawberry import ID

from ..model.tasks import ReviewPolicy, TaskStatus
from ..model.turns import WaitReason
from ..resolvers import (
    attempts,
    money,
    posts,
    relations,
    task_lists,
    tasks,
    tools,
    workspaces,
)
from ..resolvers import commands as effects
from ..resolvers import conversation as entries
from ..resolvers.scalars import JSON, DateTime
from .attempts import Attempt
from .commands import Command
from .conversation import Entry
from .fields import field, mutation, query, relation
from .links import ToCard, ToProject
from .members import Actor
from .money import Usage
from .pages import Connection
from .posts import Artifact, Checkpoint, Comment, Output, Review
from .progress import Stage
from .tools import CatalogEntry, Snapshot
from .workspaces import Change


@strawberry.type(description="Why nobody is working on a task.")
class Wait:
    reason: WaitReason = field("For a program.")
    message: str = field("For a person, with what to do about it.")


@strawberry.type(description="One piece of work on a card.")
class Task:
    id: ID = field("Unique on this server, and never changed.")
    project_id: ID = field("Its project's id.")
    project: ToProject = relation(relations.project, "Its project.")
    card_id: ID = field("Its card's id.")
    card: ToCard = relation(relations.card, "Its card.")
    stage_id: ID | None = field("Its stage's id.")
    stage: Stage | None = relation(tasks.stages, "Its stage.")
    title: str = field("One line.")
    description: str = field("Markdown. Treat it as untrusted.")
    status: TaskStatus = field("Computed from its outcome, holds, phase and attempt.")
    priority: int = field("From 0, the most urgent, to 4.")
    assignee: Actor | None = relation(relations.actor("assignee"), "Who must do it.")
    capability: str = field("What an agent needs to take it.")
    review: ReviewPolicy | None = field("Who must approve it. Null follows the project.")
    max_attempts: int = field("How many failed attempts make it FAILED.")
    labels: list[str] = field("Free words.")
    version: int = field("Grows with each edit and change of status.")
    ready: bool = field("Whether work on it could start now.")
    waiting_for: Wait | None = relation(
        tasks.waits, "Set while it is unfinished and not worked on."
    )
    cause: str | None = field("Why its worker's last attempt failed, or what holds up its merge.")
    depends_on: list["Task"] = relation(tasks.dependencies, "What must be done first.")
    depends_on_ids: list[ID] = relation(tasks.dependency_ids, "The ids of those.")
    dependents: list["Task"] = relation(tasks.dependents, "The tasks that wait for this one.")
    context: str = relation(tasks.contexts, "What its agent is told: Markdown, within a budget.")
    context_data: JSON = relation(
        tasks.context_data, "For scripts, uncut: params, state, answers and dependencies' outputs."
    )
    state: JSON = field("A JSON object of what has been settled so far.")
    source_id: str | None = field("The id that it had in the file that it was imported from.")
    source: JSON | None = field("Whatever that file said of it that has no place of its own.")
    created_by: Actor = relation(relations.actor("created_by"), "Who created it.")
    created_at: DateTime = field("When it was created.")
    updated_at: DateTime = field("When it last changed.")
    usage: Usage = relation(money.of_tasks, "Summed over its attempts and the mail runs it caused.")
    comments: Connection[Comment] = relation(posts.comments, "Oldest first.")
    outputs: Connection[Output] = relation(posts.outputs, "Its results, oldest first.")
    latest_output: Output | None = relation(entries.latest_outputs, "Its newest result.")
    conversation: Connection[Entry] = relation(
        entries.of_tasks,
        "The newest comments, outputs, reviews and attempts, in time order. "
        "Pass `startCursor` as `before` for earlier ones.",
    )
    live_attempt: Attempt | None = relation(attempts.live, "The attempt that is under way.")
    attempts: Connection[Attempt] = relation(attempts.of_tasks, "Oldest first.")
    reviews: list[Review] = relation(posts.verdicts, "Oldest first.")
    checkpoints: list[Checkpoint] = relation(posts.questions, "Oldest first.")
    open_checkpoints: list[Checkpoint] = relation(posts.open_questions, "Those not yet answered.")
    commands: list[Command] = relation(effects.of_tasks, "Its side effects, oldest first.")
    open_commands: list[Command] = relation(effects.unsettled, "Those that are not settled.")
    catalog: list[CatalogEntry] = relation(
        tools.offered, "What the viewer may call or prepare here."
    )
    snapshots: list[Snapshot] = relation(tools.of_tasks, "Its tools' latest answers, oldest first.")
    changes: list[Change] = relation(workspaces.changes, "Its work in git, oldest first.")
    artifacts: list[Artifact] = relation(posts.artifacts, "Its files.")


@strawberry.type
class Query:
    task: Task | None = query(tasks.get, "A task, by id.")
    tasks: Connection[Task] = query(
        task_lists.every,
        "Across every project that the viewer may see, by project and then oldest first. "
        "Leaves out mail, and archived or deleted cards.",
    )


@strawberry.type
class Mutation:
    task_create: Task = mutation(tasks.create, "Creates a task.")
    task_create_many: list[Task] = mutation(
        tasks.create_many,
        "All or nothing, in order, in one project. `dependsOn` may name another input's `ref`.",
    )
    task_update: Task = mutation(tasks.update, "Edits a task.")
    task_state_update: Task = mutation(
        tasks.update_state, "Merges `patch` into the task's state, as JSON Merge Patch does."
    )
    task_pause: Task = mutation(tasks.pause, "Stops its attempt, and starts none until a resume.")
    task_resume: Task = mutation(tasks.resume, "Undoes a pause, and lifts a limit that holds it.")
    task_cancel: Task = mutation(tasks.cancel, "Gives it up, and cancels its open questions.")
    task_retry: Task = mutation(
        tasks.retry, "Reopens a finished task, with fresh tries. `reason` is kept as a comment."
    )
