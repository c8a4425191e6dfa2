"""Pictures. Each is described by a small hashable value, and drawn only if it was never sent."""

from bot.screens.pictures.canvas import Face
from bot.screens.pictures.chart import MARKS, Chart
from bot.screens.pictures.tables import Pile, RunningTotal, Spread

Picture = Pile | RunningTotal | Spread | Chart

__all__ = ["MARKS", "Chart", "Face", "Picture", "Pile", "RunningTotal", "Spread"]
