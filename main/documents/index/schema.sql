DROP TABLE IF EXISTS bases;
DROP TABLE IF EXISTS documents;
DROP TABLE IF EXISTS texts;
DROP TABLE IF EXISTS passages;
DROP TABLE IF EXISTS passage_words;

CREATE TABLE bases (key TEXT PRIMARY KEY, facts TEXT NOT NULL) STRICT;

CREATE TABLE documents (
  base TEXT NOT NULL,
  id TEXT NOT NULL,
  record TEXT NOT NULL,
  -- When this changes, what was read no longer holds.
  content TEXT NOT NULL,
  text_id INTEGER UNIQUE,
  unread TEXT,
  passages INTEGER NOT NULL DEFAULT 0,
  pages_without_text TEXT NOT NULL DEFAULT '[]',
  PRIMARY KEY (base, id)
) STRICT;

CREATE INDEX texts_of_base ON documents (base, text_id);

-- One reading of a document. It is written in slices, and shows once its document points at it.
CREATE TABLE texts (id INTEGER PRIMARY KEY AUTOINCREMENT, begun_at INTEGER NOT NULL) STRICT;

-- The id is the text's id, followed by 24 bits of position.
CREATE TABLE passages (id INTEGER PRIMARY KEY, content TEXT NOT NULL) STRICT;

CREATE VIRTUAL TABLE passage_words USING fts5 (
  text, context, figures,
  content = '', contentless_delete = 1, tokenize = 'porter unicode61 remove_diacritics 2'
);
