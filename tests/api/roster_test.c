/* Rosters as people have them, and names that stand for seats. */
#include "tests/api/ask.h"

#include "api/encode/formats.h"
#include "core/base/random.h"

typedef struct {
    const char *roster;
    const char *people;  /* as the echo has them, or the start of the refusal */
    const char *warning; /* a piece of one; NULL if there must be none */
    const char *query;   /* more parameters, or NULL */
} reading;

static const char *ask_with_body(const char *target, const char *content_type, const char *body) {
    api_request request = request_for(target, body);
    request.content_type = text_of(content_type);
    api_reply reply;
    return ask_request(request, &reply);
}

static const char *ask_roster(const char *roster, const char *query) {
    char target[200];
    char body[4000];
    writer out = writer_into(target, sizeof target);
    write_format(&out, "/solve/josephus?k=3&%s", query ? query : "");
    writer_string(&out);
    out = writer_into(body, sizeof body);
    write_string(&out, "{\"names\":");
    json_string(&out, text_of(roster));
    write_char(&out, '}');
    return ask(target, writer_string(&out));
}

static void expect_readings(const reading *readings, size_t count) {
    for (const reading *each = readings; each < readings + count; each++) {
        const char *reply = ask_roster(each->roster, each->query);
        const char *warnings = strstr(reply, "\"warnings\":");
        const bool warns_rightly =
            each->warning ? warnings && strstr(warnings, each->warning) : !warnings;
        const char *names = strstr(reply, "\"names\":[");
        const bool reads_rightly =
            each->people[0] == '[' ? names && strstr(names, each->people) == strchr(names, '[')
                                   : strstr(reply, each->people) && !strstr(reply, "\"answer\"");
        ck_assert_msg(reads_rightly && warns_rightly, "%s\nwanted: %s, %s\ngot: %s", each->roster,
                      each->people, each->warning ? each->warning : "no warning", reply);
    }
}

#define EXPECT_READINGS(readings) expect_readings(readings, COUNT_OF(readings))
#define ADA_BO "[\"Ada\",\"Bo\"]"
#define ADA_BO_CY "[\"Ada\",\"Bo\",\"Cy\"]"

START_TEST(a_known_heading_makes_a_table) {
    static const reading READINGS[] = {
        {"Name\nAda\nBo", ADA_BO, "header \\\"Name\\\"", NULL},
        {"\ufeffNAMES:\r\n\r\nAda\r\nBo\r\n", ADA_BO, "header", NULL},
        {"name,group\nAda,1\nBo,2", ADA_BO, "\"value\":\"group\",\"label\":\"group\"", NULL},
        {"Students\nName\nAda\nBo", ADA_BO, "all above it", NULL},
        {"Name:,7B\nID,Student name,Age\n1,Ada,9\n2,Bo,9", ADA_BO, "all above it", NULL},
        {"\tName\n1\tAda\n2\tBo", ADA_BO, "header", NULL},
        {"Name,Role\nAda,Student\nBo,Student", ADA_BO, "header", NULL},
        {"Name\nDoe, Jo\nRoe, Al", "[\"Doe, Jo\",\"Roe, Al\"]", "header", NULL},
        {"ID;Name\n1;Doe, Jo\n2;Roe, Al", "[\"Doe, Jo\",\"Roe, Al\"]", "header", NULL},
        {"last_name,first_name\nDoe,Jo\n,Al", "[\"Jo Doe\",\"Al\"]", "header", NULL},
        {"Name;Vorname\nDoe;Jo\nRoe;Al", "[\"Jo Doe\",\"Al Roe\"]", "header", NULL},
        {"First,Last,Full name\nx,y,Ada\nx,y,Bo", ADA_BO, "header", NULL},
        {"Name,Notes\nAda,\"two\nlines\"\nBo,", ADA_BO, "header", NULL},
        {"Name,ID\n\"Bud\" Smith,1\nAl,2", "[\"\\\"Bud\\\" Smith\",\"Al\"]", "header", NULL},
        {"Name,Age\nAda,9\nBo,9\nTotal,18", ADA_BO, "Total,18", NULL},
        {"Name,Age\nAda,9\n,7\nName,Age\nBo,9", ADA_BO, "has no name", NULL},
        {"Name,Age\nAda,9\nBo, Jr,9", ADA_BO, "more cells than the header", NULL},
        {"Ada,Student\nBo,Student", "[\"Ada,Student\",\"Bo,Student\"]", NULL, NULL},
        {"Timestamp,What is your name?\n9:01,Ada\n9:02,Bo", ADA_BO, "header", NULL},
        {"Student\u2019s name\nAda\nBo", ADA_BO, "header", NULL},
        {"List of names\nLearner\nAda\nBo", ADA_BO, "all above it", NULL},
        {"Teacher:,Mr X\nStudent,ID\n Points Possible,\nAda,1\nBo,2", ADA_BO, "Points Possible",
         NULL},
        {"Players:\nAda, Bo, Cy\n", ADA_BO_CY, "header", NULL},
        {"Ada,Student\nBo,Teacher", "[\"Ada,Student\",\"Bo,Teacher\"]", NULL, NULL},
        {"Name 1\nName 2", "[\"Name 1\",\"Name 2\"]", NULL, NULL},
        {"Player 1\nPlayer 2", "[\"Player 1\",\"Player 2\"]", NULL, NULL},
        {"First\nLast\nCy", "[\"First\",\"Last\",\"Cy\"]", NULL, NULL},
        {"ID,Name\n", "[\"ID\",\"Name\"]", "no rows below", NULL},
        {"Student,Teacher", "[\"Student\",\"Teacher\"]", NULL, NULL},
    };
    EXPECT_READINGS(READINGS);
}
END_TEST

START_TEST(names_column_picks_a_column) {
    static const reading READINGS[] = {
        {"7B\nName\tNick\nx\tAda\ny\tBo", ADA_BO, "Nick", "names_column=nick"},
        {"Nr;SCH\u00dcLER\n1;Ada\n2;Bo", ADA_BO, "header", "names_column=sch%C3%BCler"},
        {"a\nb\nc\nd\ne\nf\ng\nh\ni\nj\nk\nl\nm\nKid,x\nAda,1\nBo,2", ADA_BO, "above",
         "names_column=Kid"},
        {"Ada,Teacher\nBo,Student\nCy,TA", ADA_BO_CY, "no header", "names_column=1"},
        {"Name,Nick\nx,Ada\ny,Bo", ADA_BO, "header", "names_column=2"},
        {"1;Ada;x, y\n2;Bo;z", ADA_BO, "no header", "names_column=2"},
        {"ID,Nick\n1,Ada", "first line has \\\"ID\\\" and \\\"Nick\\\"", NULL, "names_column=Kid"},
        {"ID,Name\n1,Ada", "\"parameter\":\"names_column\"", NULL, "names_column=3"},
        {"[\"Ada\",\"Bo\"]", ADA_BO, "no effect", "names_column=1"},
        {"[{\"kid\":\"Ada\"},{\"Kid\":\"Bo\"}]", ADA_BO, NULL, "names_column=kid"},
        {"[{\"kid\":\"Ada\"}]", "object with no \\\"name\\\"", NULL, NULL},
    };
    EXPECT_READINGS(READINGS);
}
END_TEST

START_TEST(one_line_is_one_person_a_cell) {
    static const reading READINGS[] = {
        {"\"Doe, Jo\",Al,\"Roe, Bo\"", "[\"Doe, Jo\",\"Al\",\"Roe, Bo\"]", NULL, NULL},
        {"\"Doe, Jo\";\"Roe, Bo\"", "[\"Doe, Jo\",\"Roe, Bo\"]", NULL, NULL},
        {"Doe, Jo\tRoe, Bo\r\n", "[\"Doe, Jo\",\"Roe, Bo\"]", NULL, NULL},
        {"Ada,\tBo,\tCy\t", ADA_BO_CY, NULL, NULL},
        {"Ada\uff0cBo\u3001Cy\uff1b", ADA_BO_CY, NULL, NULL},
        {"Al \"Bud\" Smith, Bo", "[\"Al \\\"Bud\\\" Smith\",\"Bo\"]", NULL, NULL},
        {"Ada Bo\u3000Cy", ADA_BO_CY, "each word", NULL},
        {"Ada Bo", "[\"Ada Bo\"]", NULL, "n=1"},
        {"\"Ada Bo\"", "the one name", NULL, NULL},
        {"Doe, Jo; Roe", "[\"Doe\",\"Jo; Roe\"]", "both commas and semicolons", NULL},
        {"Ada, Bo and Cy", "[\"Ada\",\"Bo and Cy\"]", "\\\"Bo and Cy\\\"", NULL},
        {"\"Doe, Jo,Al", "[\"\\\"Doe\",\"Jo\",\"Al\"]", "stray quote", NULL},
    };
    EXPECT_READINGS(READINGS);
}
END_TEST

START_TEST(several_lines_are_a_list_or_a_person_each) {
    static const reading READINGS[] = {
        {"Ada, Bo,\nCy", ADA_BO_CY, "runs over 2 lines", NULL},
        {"A, B, C, D\nE", "[\"A\",\"B\",\"C\",\"D\",\"E\"]", "runs over", NULL},
        {"[\n'Ada',\n'Bo'\n]", ADA_BO, NULL, NULL},
        {"Ada,\nBo,\n,\nCy", ADA_BO_CY, NULL, NULL},
        {"3\nAda\nBo\nCy\n", ADA_BO_CY, "number of people", NULL},
        {"3\nAda\nBo", "[\"3\",\"Ada\",\"Bo\"]", "\\\"3\\\" counts as a person", NULL},
        {"Ada\nBo\n2,3", "[\"Ada\",\"Bo\",\"2,3\"]", "\\\"2,3\\\"", NULL},
        {"2\n7\n12", "[\"2\",\"7\",\"12\"]", NULL, NULL},
        {"Class list:\nAda\nBo", "[\"Class list:\",", "\\\"Class list:\\\" counts", NULL},
        {"Ada (7)\nBo (8)", "[\"Ada (7)\",\"Bo (8)\"]", NULL, NULL},
        {"Ada, Bo\nCy", "[\"Ada, Bo\",\"Cy\"]", "If that is several", NULL},
        {"Ada, Bo,\nCy, Di,", "[\"Ada, Bo,\",\"Cy, Di,\"]", "If that is several", NULL},
        {"Doe, Jo\nRoe, Al", "[\"Doe, Jo\",\"Roe, Al\"]", NULL, NULL},
        {"Ada,11\nBo,12", "[\"Ada,11\",\"Bo,12\"]", NULL, NULL},
        {"Ada,f,11\nBo,m,12", "[\"Ada,f,11\",\"Bo,m,12\"]", "names_column", NULL},
        {"\"Doe, Jo\"\nAl", "[\"Doe, Jo\",\"Al\"]", NULL, NULL},
        {"\"Bud\" Smith\nAl", "[\"\\\"Bud\\\" Smith\",\"Al\"]", NULL, NULL},
        {",,\n\n,", "names is empty", NULL, NULL},
    };
    EXPECT_READINGS(READINGS);
}
END_TEST

/* ---- One roster, saved in every way ---- */

typedef struct {
    uint64_t seed;
    writer out;
    char separator;
    const char *line_end;
    bool quotes_all;
} sheet;

static size_t below(sheet *self, size_t bound) {
    return random_below(&self->seed, bound);
}

static void put_cell(sheet *self, const char *content) {
    const bool quoted = self->quotes_all || strpbrk(content, "\",;\t\n");
    write_string(&self->out, quoted ? "\"" : "");
    for (; *content; content++) {
        write_string(&self->out, *content == '"' ? "\"" : "");
        write_char(&self->out, *content);
    }
    write_string(&self->out, quoted ? "\"" : "");
}

/* `name` goes in its column, and `other` in each of the rest. */
static void put_row(sheet *self, size_t width, size_t column, const char *name, const char *other) {
    for (size_t i = 0; i < width; i++) {
        write_text(&self->out, (text){&self->separator, i > 0});
        put_cell(self, i == column ? name : other);
    }
    write_string(&self->out, self->line_end);
}

static void put_empty_rows(sheet *self, size_t width) {
    while (below(self, 4) == 0) {
        put_row(self, below(self, 2) ? width : 0, 0, "", "");
    }
}

#define PICK(self, array) (array)[below(self, COUNT_OF(array))]

START_TEST(a_roster_gives_the_same_people_however_it_is_saved) {
    static const char *const PEOPLE[] = {"Ada",  "Doe, Jo",      "Al \"Bud\" Smith", "Zo\u00eb",
                                         "x; y", "\u7532\u4e59", "O'Neil",           "Mary Ann"};
    static const char *const HEADINGS[] = {"Name", "full_name", "STUDENT", "Student Name"};
    static const char *const LINE_ENDS[] = {"\n", "\r\n", "\r"};
    static const char *const TITLES[] = {"Class 7B", "Autumn, week 3; room 2"};
    static const char *const OTHERS[] = {"17", "", "7B", "late,\nagain; twice"};
    static const char SEPARATORS[] = {',', ';', '\t'};
    for (uint64_t seed = 1; seed <= 3000; seed++) {
        char saved[2000];
        char wanted[500];
        sheet file = {seed, writer_into(saved, sizeof saved), ',', "\n", false};
        file.separator = PICK(&file, SEPARATORS);
        file.line_end = PICK(&file, LINE_ENDS);
        file.quotes_all = below(&file, 3) == 0;
        const size_t width = 1 + below(&file, 4);
        const size_t column = below(&file, width);
        const bool has_header = width > 1 || below(&file, 2);

        write_string(&file.out, below(&file, 4) == 0 ? "\ufeff" : "");
        if (has_header && below(&file, 2)) {
            put_row(&file, below(&file, 2) ? width : 1, 0, PICK(&file, TITLES), "");
        }
        put_empty_rows(&file, width);
        if (has_header) {
            put_row(&file, width, column, PICK(&file, HEADINGS), "Group");
        }
        writer echo = writer_into(wanted, sizeof wanted);
        write_string(&echo, "\"names\":[");
        for (size_t left = 2 + below(&file, 6); left > 0; left--) {
            const char *name = PICK(&file, PEOPLE);
            put_row(&file, width, column, name, PICK(&file, OTHERS));
            put_empty_rows(&file, width);
            json_string(json_entry(&echo), text_of(name));
        }
        write_char(&echo, ']');
        const char *reply = ask_roster(writer_string(&file.out), NULL);
        EXPECT(strstr(reply, writer_string(&echo)) && has_header == !!strstr(reply, "warnings"),
               "seed %d:\n%s\nwanted: %s\ngot: %s", (int)seed, saved, wanted, reply);
    }
}
END_TEST

/* ---- Bodies and seats ---- */

START_TEST(a_text_body_is_the_main_list) {
    const char *josephus = "/solve/josephus?k=1";
    ck_assert(strstr(ask_with_body(josephus, "text/csv", "\"ID\",\"Name\"\n1,Ada\n2,Bo"), ADA_BO));
    ck_assert(strstr(ask_with_body(josephus, "text/plain; charset=utf-8", "Ada\nBo"), ADA_BO));
    ck_assert(strstr(ask_with_body(josephus, "text/csv", "#,Name\n1,Ada\n2,Bo"), ADA_BO));
    ck_assert(strstr(ask_with_body(josephus, "text/plain", "n=2&keep=2"), "\"survivors\":[1,2]"));
    ck_assert(strstr(ask_with_body(josephus, "text/plain", "{\"n\":2}"), "\"survivor\":2"));
    ck_assert(strstr(ask_with_body("/solve/josephus?k=1&n=2", "text/plain", "order"), "[1]}"));
    ck_assert(strstr(ask_with_body("/solve/clock", "text/plain", "[1, 1]\n"), "\"values\":[1,1]"));
    ck_assert(strstr(ask_with_body(josephus, "text/csv", "Name\nJos\351\nAl"), "CSV UTF-8"));
    ck_assert(strstr(ask_with_body(josephus, "", "Ada\nBo"), "Content-Type: text/plain"));
}
END_TEST

#define CLASS "names=Ada&names=Bo&names=Doe,+Jo&names=zoe%CC%88&names=3&names=Mary+Ann"

START_TEST(a_name_stands_for_its_seat) {
    static const example EXAMPLES[] = {
        {"/solve/josephus?k=2&start=bo&" CLASS, NULL, "\"start\":2,", NULL},
        {"/solve/josephus?k=2&base=0&first_out=ZO%C3%8B&" CLASS, NULL, "\"first_out\":3,", NULL},
        {"/solve/counting?target=1&start=doe,+jo&" CLASS, NULL, "\"start\":3,", NULL},
        {"/solve/josephus?k=2&start=3&" CLASS, NULL, "\"start\":3,", NULL},
        {"/solve/josephus?k=2&of_seat=Mary+Ann,Ada,3..4&" CLASS, NULL, "[6,1,3,4]", NULL},
        {"/solve/josephus?k=2&of_seat=Bo+Ada+5&" CLASS, NULL, "\"of_seat\":[2,1,5]", NULL},
        {"/solve/josephus?k=2&of_seat=Doe,+Jo%0AAda&" CLASS, NULL, "\"of_seat\":[3,1]", NULL},
        {"/solve/josephus?k=2&of_seat=\"Doe,+Jo\",Bo&" CLASS, NULL, "\"of_seat\":[3,2]", NULL},
        {"/solve/josephus?k=2&" CLASS, "{\"of_seat\":[\"Bo\",1,\"3\"]}", "[2,1,3]", NULL},
        {"/inverse/josephus?save=Ada,Bo&" CLASS, NULL, "\"save\":[1,2]", NULL},
        {"/inverse/josephus?sequence=Bo&sequence=Ada&" CLASS, NULL, "\"sequence\":[2,1]", NULL},
        {"/inverse/josephus?save=Ada,Mary+An&" CLASS, NULL, "nobody is named \\\"Mary An\\\"",
         "\"entry\":2,\"value\":\"Mary An\""},
        {"/solve/josephus?k=2&names=Al,Bo,AL&start=al", NULL, "seats 1 and 3 are both", NULL},
        {"/solve/josephus?k=2&n=3&start=Al", NULL, "not an integer", NULL},
        {"/solve/josephus?k=2&names=Al,Bo,Cy&order&format=text", NULL, "\n 2  Bo\n 1  Al\n", NULL},
    };
    EXPECT_EXAMPLES(EXAMPLES);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_known_heading_makes_a_table);
    tcase_add_test(tests, names_column_picks_a_column);
    tcase_add_test(tests, one_line_is_one_person_a_cell);
    tcase_add_test(tests, several_lines_are_a_list_or_a_person_each);
    tcase_add_test(tests, a_roster_gives_the_same_people_however_it_is_saved);
    tcase_add_test(tests, a_text_body_is_the_main_list);
    tcase_add_test(tests, a_name_stands_for_its_seat);
}
