### Pictures and mathematics in a statement.

# Follows the text of the formula.
prose-bad-formula = (This formula cannot be read.)
# Each of these three stands in the place of a picture, before the picture's description.
prose-picture-missing = The picture { $file } is missing.
prose-picture-unreadable = { $file } is not a picture in PNG, JPEG, GIF, WebP or SVG.
prose-picture-elsewhere = The picture at { $address } is on another site, so it is not loaded.
# In a terminal, in the place of a picture.
prose-picture = {"["}Picture { $file }: { $description }]
