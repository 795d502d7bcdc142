// The form that Programmers gives has no package line and no main. Users paste it over all of main.go.

package problem

import (
	"fmt"
	"regexp"
)

// WithLinesToPutBack adds to an error the lines that such a paste has taken away, if any.
func (p Folder) WithLinesToPutBack(err error) error {
	code := p.code()
	has := func(pattern string) bool { return regexp.MustCompile(pattern).MatchString(code) }
	mayBeLesson := p.Judge == Programmers || p.Judge == NoJudge
	hasPackage := has(`\bpackage\s+\w`)
	if !mayBeLesson || !has(`func\s+solution\(`) || (hasPackage && has(`func\s+main\(`)) {
		return err
	}
	top := fmt.Sprintf("\tpackage main\n\n\timport \"%s/internal/programmers\"", Module())
	return fmt.Errorf("%w\nHas the form of Programmers taken the place of %s/main.go? That file must begin with:\n\n%s\n\n"+
		"And its only main, at the end, must be:\n\n\tfunc main() { programmers.Main(solution) }", err, p.Name, top)
}
