-- The Finder hands files over as an event and not as arguments, so this small script receives them and starts the program.

on startWith(arguments)
	set program to POSIX path of (path to me) & "Contents/MacOS/sudoscope"
	do shell script quoted form of program & " " & arguments & " >/dev/null 2>&1 &"
end startWith

on run
	startWith("")
end run

on open theFiles
	repeat with theFile in theFiles
		startWith(quoted form of POSIX path of theFile)
	end repeat
end open
