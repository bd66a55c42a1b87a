- id: hpcmedic-kb-check
  name: Check hpcmedic knowledge entries
  description: Checks the repository as a site's knowledge folder, laid over the built-in entries.
  entry: env HPCMEDIC_KNOWLEDGE_DIR=. hpcmedic kb check .
  language: python
  files: \.ya?ml$|^parameters\.txt$
  pass_filenames: false
