title: Nextflow cannot lock its cache
match:
  - "Unable to acquire lock on session with ID"
  - "Nextflow needs to be executed in a shared file system that supports file locks"
  - phrase: "Can't open cache DB"
    with_any: [nextflow]
cause: Another run is using this launch directory, or its file system has no working locks.
steps:
  - do: Look for an earlier run, on other login nodes and in jobs too.
    run: pgrep -u $USER -af nextflow
changes:
  - by: user
    do: Let that run end, or launch from another directory. If there is none, launch from a file system with locks and keep the work on scratch with `-w DIR`.
    basis: upstream
  - by: admin
    when: no other run exists and the directory is on Lustre
    do: Add the `flock` mount option on the clients.
    basis: suggested
sources: https://github.com/nextflow-io/nextflow/blob/master/modules/nextflow/src/main/groovy/nextflow/cache/DefaultCacheStore.groovy
examples: "ERROR ~ Unable to acquire lock on session with ID 5c1e0a52"
