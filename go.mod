module psgo

go 1.22
