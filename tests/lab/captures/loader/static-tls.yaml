entry: loader/static-tls
tested_on: glibc 2.41
scenario: 063e0c066724
remedy: f2c03dd64743
verdict: diagnosed
output: |
  Traceback (most recent call last):
    File "<string>", line 1, in <module>
      import ctypes; ctypes.CDLL("/home/alice/libsolver.so")
                     ~~~~~~~~~~~^^^^^^^^^^^^^^^^^^^^^^^^^^^^
    File "/usr/lib/python3.13/ctypes/__init__.py", line 390, in __init__
      self._handle = _dlopen(self._name, mode)
                     ~~~~~~~^^^^^^^^^^^^^^^^^^
  OSError: /home/alice/libsolver.so: cannot allocate memory in static TLS block
