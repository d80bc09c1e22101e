-- The first reviewer judged by points alone, so its decisions keep nulls in the new columns.
ALTER TABLE review ADD reviewer_version INTEGER NOT NULL DEFAULT 1;

ALTER TABLE decision ADD result_loss REAL;
ALTER TABLE decision ADD results TEXT;  -- a JSON list
ALTER TABLE decision ADD reasons TEXT;  -- a JSON list of patterns with their values
