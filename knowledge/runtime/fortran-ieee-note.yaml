title: Fortran lists floating-point flags at STOP
role: harmless
match:
  - "The following floating-point exceptions are signalling"
  - "Warning: ieee_inexact is signaling"
  - "Warning: ieee_underflow is signaling"
cause: At `STOP` the runtime lists the flags raised at any time in the run; this did not end it. Underflow, denormal and inexact are normal. After invalid, overflow or divide-by-zero, check the results for NaN. `-ffpe-summary=none` hides the note.
sources:
  - https://github.com/flang-compiler/flang/blob/master/runtime/flang/ftnexit.c
examples: "Note: The following floating-point exceptions are signalling: IEEE_UNDERFLOW_FLAG IEEE_DENORMAL"
