package accounts

var CleanName = cleanName
