# The same packages and versions as .venv: pip reads them from pyproject.toml and constraints.txt.
#     micromamba create -f environment.yml && micromamba activate fgconf && fgconf reproduce
name: fgconf
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.11
  - pip
  - pip:
      - --constraint constraints.txt
      - --editable .[lab,dev,data]
