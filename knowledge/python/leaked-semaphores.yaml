title: Python cleaned up after processes that ended abruptly
role: consequence
match:
  - "leaked semaphore objects to clean up at shutdown"
  - "leaked semaphores to clean up at shutdown"
  - "leaked shared_memory objects to clean up at shutdown"
cause: The main process or its workers ended without tidying up. If the job died, look above for the reason, often a memory kill. After a good run it does no harm.
sources: https://github.com/jleuschn/dival/issues/22
examples: "UserWarning: resource_tracker: There appear to be 4 leaked semaphore objects to clean up at shutdown"
