title: The HTCondor Python bindings raised an error
role: fallback
match:
  - "HTCondorIOError"
  - "HTCondorLocateError"
  - "HTCondorInternalError"
  - "HTCondorReplyError"
  - "HTCondorValueError"
  - "HTCondorException"
cause: The bindings pass on little of the reason. Most such errors are a daemon that cannot be found or reached, failed authentication, or a submit description that was refused.
steps:
  - do: Call `htcondor.enable_debug()` before the failing line, or do the same thing with `condor_q` or `condor_submit`, and paste that message.
sources:
  - https://github.com/htcondor/htcondor/blob/V10_0_9/src/python-bindings/schedd.cpp
  - https://github.com/htcondor/htcondor/blob/V10_0_9/src/python-bindings/JobEventLog.cpp
examples:
  - "htcondor.HTCondorIOError: Failed to send end-of-message."
