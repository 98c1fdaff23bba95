art_resources = []
