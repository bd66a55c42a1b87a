title: The job did not exit as declared after its checkpoint signal
match: Job did not exit as promised when sent its checkpoint signal
cause: After the signal, the program must save its state and exit in the way that the submit file declares. It exited otherwise, often because a wrapper script does not handle the signal or pass the status on.
changes:
  - by: user
    do: Start the program with `exec` in the wrapper, and make `checkpoint_exit_code` the status that it really returns after saving.
    basis: suggested
sources: https://github.com/htcondor/htcondor/blob/main/src/condor_starter.V6.1/vanilla_proc.cpp
examples: "Error from slot1@cn04: Job did not exit as promised when sent its checkpoint signal."
