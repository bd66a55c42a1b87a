entry: htcondor/dag-files-exist
tested_on: HTCondor 23.9
scenario: 719605fe8f7b
remedy: 5128548d835e
verdict: diagnosed
output: "ERROR: \"fit.dag.condor.sub\" already exists.\n\nSome file(s) needed by condor_dagman\
  \ already exist. Either:\n- Rename them\n- Use the \"-f\" option to force them to\
  \ be overwritten\n\tor\n- Use the \"-update_submit\" option to update the submit\
  \ file and continue.\n\n"
