printWidth: 100
singleQuote: true
overrides:
  # Stored bytes stay as they were written. The JSON parser ignores requirePragma.
  - files: sets/**
    options: { parser: yaml, requirePragma: true }
