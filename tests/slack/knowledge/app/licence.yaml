title: The solver found no licence
match:
  - phrase: "checkout declined by server"
    with_all: [fluxsolver]
cause: Every seat is in use.
changes:
  - by: user
    do: Wait for a free seat.
    basis: suggested
sources: https://example.org/licences
examples: "fluxsolver 3: checkout declined by server"
