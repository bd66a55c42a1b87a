entry: htcondor/submit-parse-error
tested_on: HTCondor 23.9
scenario: 4176ce626819
remedy: d3f7f1a14d3d
verdict: diagnosed
output: "Submitting job(s)ERROR: Parse error in expression:\n\tJobFlavour = long day\n\t\n"
