level_resources = []
