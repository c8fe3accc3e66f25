from ._launch import launch

launch()
