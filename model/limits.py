"""Every stated limit. `STATED` feeds the API and the manual's table."""

from typing import NamedTuple


class Limit(NamedTuple):
    name: str
    value: int
    description: str


STATED: list[Limit] = []
MB = 1024 * 1024


def state(name: str, value: int, description: str) -> int:
    STATED.append(Limit(name, value, description))
    return value


BODY_BYTES = state("body", 16 * MB, "Bytes in one GraphQL request or socket message")
HEAD_BYTES = state("headers", 65_536, "Bytes in a request's address and headers")
HEAD_SECONDS = state("headers time", 60, "Seconds that a client may take to send those")
SILENCE_SECONDS = state("silence", 300, "Seconds that a client may pause within a request's body")
SIGN_IN_SECONDS = state(
    "socket sign-in", 10, "Seconds from opening a WebSocket to signing in on it"
)
QUERY_CHARACTERS = state("query", 100_000, "Characters in one GraphQL document")
QUERY_DEPTH = state("query depth", 20, "Levels of nested fields in one operation")
QUERY_FIELDS = state("query fields", 2_000, "Fields in one operation, with fragments spread")
QUERY_COST = state("query cost", 1_000_000, "Values in one answer")
JSON_DEPTH = state("JSON depth", 64, "Levels of nesting in variables, params and state")
OPERATIONS_PER_SOCKET = state("socket operations", 200, "Operations running on one WebSocket")
SUBSCRIPTIONS_PER_MEMBER = state("member subscriptions", 20_000, "Subscriptions of one member")
SUBSCRIPTIONS = state("subscriptions", 50_000, "Subscriptions on one server")
PAGE_SIZE = state("page", 500, "Items in one page")
BATCH_SIZE = state("batch", 5_000, "Tasks in a taskCreateMany or a template; log entries at once")
PROJECT_ID_CHARACTERS = state("project id", 40, "Characters in a project's id")
HANDLE_CHARACTERS = state("handle", 64, "Characters in the name of a member, template or param")
NAME_CHARACTERS = state(
    "name", 200, "Characters in a label, stage, capability, key, type or search"
)
TITLE_CHARACTERS = state("title", 1_000, "Characters in a title, a card's name or an option")
TEXT_CHARACTERS = state("text", 1_000_000, "Characters in a description, comment or output")
JSON_BYTES = state("JSON", MB, "Bytes in a card's params or a task's state")
LIST_ITEMS = state("list", 200, "Labels, stages, options, capabilities or arguments in one list")
DEPENDENCIES = state("dependencies", 5_000, "Dependencies of one task")
MAX_ATTEMPTS = state("maxAttempts", 100, "The highest maxAttempts of a task")
CONCURRENCY = state("concurrency", 1_000, "The highest maxConcurrency of an agent")
PROJECT_LIMIT = state("project limit", 1_000_000, "The highest setting of a project's own limits")
LEASE_SECONDS = state("lease", 86_400, "Seconds in the longest lease")
TIMEOUT_SECONDS = state("time limit", 7 * 86_400, "Seconds in an agent's longest time limit")
CHAT_STEPS = state("maxSteps", 1_000, "The highest maxSteps of a CHAT agent")
CHAT_TOOLS = state("chat tools", 128, "Tools named to a CHAT agent; call_tool reaches the rest")
CHAT_CALLS = state("chat calls", 100, "Tool calls in one reply of a CHAT agent")
PLUGIN_CALLS = state("plugin calls", 32, "Unfinished calls of a plugin's sync hooks in one project")
AGENT_MESSAGE_BYTES = state("agent message", 32 * MB, "Bytes in one message from an ACP agent")
WORKERS = state("workers", 1_000, "Connected workers of one agent")
ARTIFACT_BYTES = state("artifact", 1024 * MB, "Bytes in one artifact")
ARTIFACTS_PER_TASK = state("artifacts", 1_000, "Artifacts of one task")
IMPORT_BYTES = state("import", 200 * MB, "Bytes in an imported file")
IMPORT_ROWS = state("import rows", 200_000, "Rows in an imported file")
IMPORT_COLUMNS = state("import columns", 16_384, "Cells in one row of an imported table")
IMPORT_EDGES = state("import edges", 1_000_000, "Dependencies in an import; records in an export")
IMPORT_UNPACKED_BYTES = state("import unpacked", 500 * MB, "Bytes that a workbook unpacks to")
IMPORT_ARCHIVE_BYTES = state(
    "import archive", 10_240 * MB, "Bytes in an export's archive, packed or unpacked"
)
IMPORT_RECORDS_BYTES = state(
    "import records", 2_048 * MB, "Bytes of records in an archive that a server admin imports"
)
IMPORT_DEPTH = state("import depth", 50, "Levels of nesting in an imported checklist")
IMPORT_SECONDS = state("import time", 300, "Seconds that an importer may take to read a file")
ARGUMENT_BYTES = state("arguments", 65_536, "Bytes in the arguments of a tool or command")
RESULT_CHARACTERS = state("result", 20_000, "Characters of a tool's or command's result")
SNAPSHOTS_PER_TASK = state("snapshots", 20, "Answers of tools that one task keeps")
COMMANDS_PER_TASK = state("commands", 200, "Commands of one task")
DIFF_BYTES = state("diff", MB, "Bytes of a task's diff that are shown; the rest is in git")
DIFF_FILES = state("diff files", 1_000, "Files of a task's change that are listed")
LOG_CHARACTERS = state("log", 250_000, "Characters of an attempt's log; its oldest part is dropped")
PROMPT_CHARACTERS = state("prompt", 20_000, "Characters in a project's own prompt")
MAIL_HOPS = state("mail hops", 8, "Mails in a chain of agents' runs, before a person is asked")
MAIL_PER_HOUR = state("mail", 1_000, "Mails that one agent or plugin sends in an hour")
MENTIONS = state("mentions", 50, "Members that one comment names with an @")
BIN_DAYS = state("bin", 7, "Days for which a deleted card or project can be restored")
ARCHIVE_DAYS = state("archive", 3_650, "The highest purgeArchivedAfterDays")
FORKS = state("forks", 500, "Forks of one card, and cards shown in a lineage")
FINAL_TASKS = state("final tasks", 20, "Tasks that stand for a card's results; the newest count")
DISCOVERED = state("discovered", 5_000, "Folders under one --discover root")
DOLLARS = state("dollars", 1_000_000, "Dollars in a budget, a price or an attempt's cost")
SEARCHED_CHARACTERS = state("searched", 100_000, "Characters of one text that a search looks at")
HITS = state("hits", 200, "Hits of one search")
TEMPLATE_DEPTH = state("template depth", 8, "Levels of nesting in a template's YAML")
REST_DAYS = state("rest", 32, "Days from now to the latest retryAt")
FILE_NAME_BYTES = state("file name", 255, "Bytes in each part of an artifact's path")
PERIODS = state("periods", 1_000, "Steps in one report")
STEP_HOURS = state("stepHours", 366 * 24, "Hours in one step of a report")
CONTEXT_CHARACTERS = state("context", 60_000, "Characters of an agent's context; the rest is cut")
