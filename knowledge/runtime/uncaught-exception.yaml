title: A C++ program ended on an exception
role: fallback
match:
  - "terminate called after throwing an instance of"
  - "terminate called without an active exception"
unless: [node_modules, npm ERR, django, flask, gunicorn, uvicorn, kubelet, CrashLoopBackOff, Runtime.ImportModuleError, heroku]
cause: The program threw an exception that nothing caught. The `what():` line after this one gives its reason, most often a problem with an input file.
steps:
  - do: If that line says too little, see where it was thrown.
    run: gdb -batch -ex 'catch throw' -ex run -ex bt --args {program}
sources: https://github.com/UCL-ARC/rcps-buildscripts/issues/430
examples: "terminate called after throwing an instance of 'std::out_of_range'"
