prose-bad-formula = (Esta fórmula no se puede leer.)
prose-picture-missing = Falta la imagen { $file }.
prose-picture-unreadable = { $file } no es una imagen PNG, JPEG, GIF, WebP ni SVG.
prose-picture-elsewhere = La imagen de { $address } está en otro sitio, así que no se carga.
prose-picture = {"["}Imagen { $file }: { $description }]
