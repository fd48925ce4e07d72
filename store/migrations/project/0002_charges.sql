-- The task whose card pays for a mail's run.
ALTER TABLE mails ADD COLUMN origin_id TEXT;
UPDATE mails SET origin_id = task_id WHERE comment_id IS NOT NULL;

-- Filled only in the store of _mail. A row lasts from a change to an attempt until it is charged.
CREATE TABLE uncharged (
    attempt_id TEXT PRIMARY KEY REFERENCES attempts (id),
    version BIGINT NOT NULL,
    final BOOLEAN NOT NULL
);

-- A project's copy of each attempt in _mail that it pays for. A restored _mail may use an id again.
CREATE TABLE charges (
    attempt_id TEXT NOT NULL,
    started_at BIGINT NOT NULL,
    version BIGINT NOT NULL,
    final BOOLEAN NOT NULL,
    task_id TEXT REFERENCES tasks (id),
    card_id TEXT,
    member TEXT NOT NULL,
    busy BOOLEAN NOT NULL,
    outcome TEXT,
    ended_by TEXT,
    input_tokens BIGINT,
    output_tokens BIGINT,
    cost_micros BIGINT,
    cost_known BOOLEAN NOT NULL,
    PRIMARY KEY (attempt_id, started_at)
);
CREATE INDEX charges_by_task ON charges (task_id);
CREATE INDEX charges_by_card ON charges (card_id);
CREATE INDEX charges_by_member ON charges (member, started_at);
