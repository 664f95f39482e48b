// life
