picture-cropped = { $title }. Only the part round the robot is shown
