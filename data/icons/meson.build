icon_resources = []
