title: The job ran, and its own program reported failure
role: consequence
match:
  - "Normal termination (return value 1)"
  - "Normal termination (return value 2)"
  - "Normal termination (return value 255)"
  - "Job terminated of its own accord at {time} with exit-code 1"
symptoms:
  - my condor job finishes after a few seconds and produces no results
  - HTCondor job completes immediately with empty out and err files
  - executable works by hand but returns an error code under condor
  - condor jobs leave the queue right away without doing the work
  - my script fails straight away only when HTCondor runs it
cause: '"Normal termination" means only that no signal ended the job. A return value other than 0 is the program''s own failure, and its reason is in the job''s `error` file.'
steps:
  - do: Find that file, and paste its end here. If it is `/dev/null`, set `error` in the submit file and run again.
    run: condor_history {job} -limit 1 -af Iwd Err
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_utils/condor_event.cpp
examples:
  - "(1) Normal termination (return value 1)"
