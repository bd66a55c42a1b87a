title: condor_wait was given something that is not a job id
match: "Couldn't understand job number"
cause: After the log file, condor_wait takes a job id such as `412` or `412.0`. A script that cuts the id out of condor_submit's output gets another word when the submission failed or the site printed a notice, such as one about a missing project.
steps:
  - do: Run the script's condor_submit command by hand, and read everything that it prints.
changes:
  - by: user
    do: Mend what it complains of. In the script, take the id from `condor_submit -terse`, or leave it out to wait for every job in the log.
    basis: suggested
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_tools/wait.cpp
  - https://github.com/cms-sw/genproductions/issues/1579
examples: "Couldn't understand job number: submitted"
