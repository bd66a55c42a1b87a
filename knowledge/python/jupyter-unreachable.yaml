title: The browser cannot reach Jupyter on the compute node
match:
  - phrase: "open failed: connect failed: Connection refused"
    with_any: [jupyter, notebook]
symptoms:
  - jupyter notebook is running on a compute node but I cannot open it in my browser
  - my ssh tunnel to jupyter lab on the cluster does not connect
cause: The tunnel ends on the login node or at the wrong port, while Jupyter listens on the compute node. It moves to the next port when its own is taken.
steps:
  - do: Read the real port in Jupyter's start-up output. That output holds your token, so do not paste it.
changes:
  - by: user
    do: Start it with `jupyter lab --no-browser --port=PORT`, and from your computer tunnel to that node.
    apply: ssh -J {login} -L {port}:localhost:{port} {node}
    basis: suggested
sources: https://github.com/jupyter-server/jupyter_server/blob/main/jupyter_server/serverapp.py
examples: "tunnel to my jupyter notebook says\nchannel 3: open failed: connect failed: Connection refused"
