-- The language in which a player's mail is written.
ALTER TABLE mailbox ADD language TEXT NOT NULL DEFAULT 'en';
