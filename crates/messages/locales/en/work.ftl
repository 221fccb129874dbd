### Long work on the lecture's pages.

work-working = Working…
work-stop = Stop
work-shape-searching = Searching for the least moves. The table shows what is known so far.
work-shape-stopped = The search is stopped. The table shows what is known so far.
work-shape-resume = Search again
work-checkers-stopped = gridlab has stopped thinking, and it is still its turn.
work-checkers-resume = Let gridlab move
script-work-started = Working. Press Escape to stop.
script-work-stopped = Stopped.
