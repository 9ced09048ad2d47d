## Reader
