title: Quotes in arguments or environment are not in HTCondor's syntax
match:
  - "Found illegal unescaped double-quote"
  - "Unbalanced quote starting here"
  - "Unexpected characters following double-quote"
  - "The full arguments you specified were"
  - "The environment you specified was"
  - "Missing '=' after environment variable"
  - "transfer_output_remaps must be a quoted string"
  - "If you wish to specify both 'arguments' and"
  - "If you wish to specify both 'environment' and"
  - "failed to parse java VM arguments"
symptoms:
  - condor splits or mangles my job's arguments with spaces and quotes
cause: These values are not read by a shell. The whole value goes in one pair of double quotes; inside it, single quotes group words and a literal double quote is written twice.
steps:
  - do: See how the value is parsed.
    run: condor_submit -dry-run /dev/stdout {submit_file}
changes:
  - by: user
    do: Put double quotes around the whole value and single quotes inside, as in `arguments = "-n 3 'two words'"` or `environment = "A=1 B='x y'"`. Remaps are written `transfer_output_remaps = "a = out/a; b = out/b"`. Move anything more involved into a script.
    file: submit file
    set: arguments = "{arguments}"
    values: {arguments: "all the arguments, with single quotes around any that holds a space"}
    basis: reproduced
    tested_on: HTCondor 23.9
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_utils/submit_utils.cpp
  - https://github.com/htcondor/htcondor/blob/main/src/condor_utils/condor_arglist.cpp
examples:
  - 'ERROR: Found illegal unescaped double-quote: "two words"'
