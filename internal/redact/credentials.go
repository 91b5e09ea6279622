package redact

import (
	"encoding/base64"
	"regexp"
	"strconv"
	"strings"
)

// A name that ends in "secret" alone usually holds a Secret's name, so it is not listed.
const credentialWords = `(?:password|passwd|token|api[-_]?key|secret[-_]access[-_]key|secret_key|private[-_]key|` +
	`(?:client|webhook)[-_]secret)`

var credentialName = regexp.MustCompile(`(?i)(^|[-_.]|^pg)` + credentialWords + `$`)

// IsCredential reports whether a variable or key of this name holds a credential. Paths, references to other
// variables and booleans do not count.
func IsCredential(name, value string) bool {
	_, notSwitch := strconv.ParseBool(value)
	return value != "" && notSwitch != nil && credentialName.MatchString(name) &&
		!strings.HasPrefix(value, "/") && !strings.HasPrefix(value, "$(")
}

// CredentialIn says what sort of credential the value of a setting or variable holds, or returns "". It has fewer
// false positives than Text, which prefers to hide too much.
func CredentialIn(name, text string) string {
	// Without a scheme, a:b@c can be a user name. It counts as a URL only if a port follows or the setting is a
	// proxy.
	isAddress := strings.Contains(text, "://") || hostAndPort.MatchString(text) ||
		strings.Contains(strings.ToLower(name), "proxy")
	switch {
	case isAddress && hideAddresses(text, false) != text:
		return "a URL with a password"
	case strings.Contains(text, "PRIVATE KEY-----"):
		return "a private key"
	case hideAssigned(text) != text:
		return "a credential"
	default:
		return ""
	}
}

// People type passwords without escaping them, so the password extends to the last @ of the word.
var userInfo = regexp.MustCompile(`(?P<before>[Uu]ser \\*"|[a-zA-Z][a-zA-Z0-9+.-]*://)?` +
	`(?P<secret>(?P<user>[\w.%+~$@\\-]*)(?::(?P<password>[^\s"]+))?)@(?P<host>sha\d+:|[\w\[])`)

var (
	portAndPath = regexp.MustCompile(`^\d+/`)
	hostAndPort = regexp.MustCompile(`@[\w.-]+:\d+\b`)
)

func hideUserInfo(text string) string {
	return inLinesWith("@", text, func(line string) string { return hideAddresses(line, true) })
}

// hideAddresses hides the user too, since Git hosts take a token in its place.
func hideAddresses(text string, loneUsers bool) string {
	if !strings.Contains(text, "@") {
		return text
	}
	return replaceGroup(userInfo, text, func(group func(string) string) bool {
		before, user, password := group("before"), group("user"), group("password")
		switch {
		case strings.HasSuffix(group("host"), ":"): // An image's digest.
			return false
		case strings.HasSuffix(before, `"`): // The API server names a user, such as oidc:ann@example.com.
			return false
		case password == "":
			return loneUsers && user != "" && strings.HasPrefix(before, "http")
		case before == "" && (user == "" || user == "mailto" || strings.HasPrefix(password, "//")):
			return false
		default:
			return !strings.HasPrefix(password, "$(") && !strings.HasPrefix(password, "${") &&
				!portAndPath.MatchString(password) && !strings.HasSuffix(password, Hidden)
		}
	})
}

// assigned finds a flag, a query parameter or a line of a configuration file.
var assigned = regexp.MustCompile(`(?i)(?:^|[-_.\s?&;"'])` + credentialWords +
	`=["']?(?P<secret>[^\s/$"'&{(\\][^\s"'&]*)`)

func hideAssigned(text string) string {
	return inLinesWith("=", text, func(line string) string {
		return replaceGroup(assigned, line, func(func(string) string) bool { return true })
	})
}

var jsonVariable = regexp.MustCompile(`"name": ?"(?P<name>[\w.-]+)", ?"value": ?"(?P<secret>(?:[^"\\]|\\.)+)"`)

// hideNamed hides the values of keys and variables whose names suggest a credential, in YAML, a diff of it, or JSON.
func hideNamed(text string) string {
	lines, variable := strings.Split(text, "\n"), ""
	for i, line := range lines {
		key, value, _ := strings.Cut(line, ": ")
		name, value := strings.TrimLeft(key, "-+ "), strings.Trim(value, `"'`)
		isEntry := name != key && !strings.Contains(name, " ")
		switch name {
		case "name":
			variable = value
		case "value":
			name = variable
		}
		// What starts with a bracket is hidden already, or a collection, and | starts a block.
		if isEntry && IsCredential(name, value) && !strings.ContainsAny(value[:1], "({[|") {
			lines[i] = key + ": " + Hidden
		}
	}
	return replaceGroup(jsonVariable, strings.Join(lines, "\n"), func(group func(string) string) bool {
		return IsCredential(group("name"), group("secret"))
	})
}

var (
	// A key without its last line was cut off, and is hidden to the end of the text.
	privateKey = regexp.MustCompile(`(?s)-----BEGIN [A-Z0-9 ]*PRIVATE KEY[A-Z ]*-----.*?(-----END [A-Z0-9 ]+-----|$)`)
	// This is how "-----BEGIN " starts in base64.
	encodedPEM = regexp.MustCompile(`LS0tLS1CRUdJTi[A-Za-z0-9+/]+=*`)
)

func hidePrivateKeys(text string) string {
	return encodedPEM.ReplaceAllStringFunc(privateKey.ReplaceAllString(text, Hidden), func(encoded string) string {
		// If decoding fails partway, the part that was decoded is enough.
		decoded, _ := base64.StdEncoding.DecodeString(encoded)
		if strings.Contains(string(decoded), "PRIVATE KEY") {
			return Hidden
		}
		return encoded
	})
}
