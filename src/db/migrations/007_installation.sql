-- One row, which the servers of a database share and a backup keeps.
CREATE TABLE installation (
  public_id TEXT NOT NULL,  -- part of the login cookie's name
  channel   TEXT NOT NULL  -- for NOTIFY; a secret, since any role may listen to a name that it knows
);

-- sqlite:
INSERT INTO installation VALUES (lower(hex(randomblob(6))), 'parlor_' || lower(hex(randomblob(16))));
-- postgres:
INSERT INTO installation VALUES (right(CAST(gen_random_uuid() AS TEXT), 12),
                                 'parlor_' || replace(CAST(gen_random_uuid() AS TEXT), '-', ''));
CREATE OR REPLACE FUNCTION hint() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  PERFORM pg_notify(channel, TG_TABLE_NAME) FROM installation;
  RETURN NULL;
END $$;
-- both:

-- True from just before the mail server has the whole e-mail until its answer is stored.
ALTER TABLE outbox ADD handed_over BOOLEAN NOT NULL DEFAULT FALSE;
