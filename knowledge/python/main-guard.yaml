title: Worker processes run the whole script again
match: "An attempt has been made to start a new process before the"
symptoms:
  - multiprocessing script restarts itself endlessly in every worker
cause: With the `spawn` or `forkserver` start method, each worker imports your script, and so reaches the code that starts workers.
changes:
  - by: user
    do: Put the script's top-level work under `if __name__ == "__main__":`.
    basis: suggested
sources: https://github.com/joblib/joblib/blob/main/joblib/externals/loky/backend/spawn.py
examples: "RuntimeError: An attempt has been made to start a new process before the current process has finished its bootstrapping phase."
