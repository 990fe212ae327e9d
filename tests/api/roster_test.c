/* Rosters as people have them, and names that stand for seats. */
#include "tests/api/ask.h"

#include "api/encode/json.h"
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
        {"Name,Age\nAda,9\n,7\nName,Age\nBo,9\nCy,9", ADA_BO_CY, "has no name", NULL},
        {"Name,Age\nAda,9\nBo, Jr,9", ADA_BO, "more cells than the header", NULL},
        {"Ada,Student\nBo,Student", "[\"Ada,Student\",\"Bo,Student\"]", "Try names_column=Ada",
         NULL},
        {"Timestamp,What is your name?\n9:01,Ada\n9:02,Bo", ADA_BO, "header", NULL},
        {"Student\u2019s name\nAda\nBo", ADA_BO, "header", NULL},
        {"List of names\nLearner\nAda\nBo", ADA_BO, "all above it", NULL},
        {"Teacher:,Mr X\nStudent,ID\n Points Possible,\nAda,1\nBo,2", ADA_BO, "Points Possible",
         NULL},
        {"Players:\nAda, Bo, Cy\n", ADA_BO_CY, "header", NULL},
        {"Ada,Student\nBo,Teacher", "[\"Ada,Student\",\"Bo,Teacher\"]", "Try names_column=Ada",
         NULL},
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
        {"Ada,11\nBo,12", "[\"Ada,11\",\"Bo,12\"]", "Try names_column=1", NULL},
        {"Ada,f,11\nBo,m,12", "[\"Ada,f,11\",\"Bo,m,12\"]", "names_column", NULL},
        {"\"Doe, Jo\"\nAl", "[\"Doe, Jo\",\"Al\"]", NULL, NULL},
        {"\"Bud\" Smith\nAl", "[\"\\\"Bud\\\" Smith\",\"Al\"]", NULL, NULL},
        {",,\n\n,", "names is empty", NULL, NULL},
    };
    EXPECT_READINGS(READINGS);
}
END_TEST

START_TEST(markdown_case_and_quotes_do_not_mislead) {
    static const reading READINGS[] = {
        {"| Name | Team |\n|---|:-:|\n| Ada | a, b |\n| Bo | c |", ADA_BO, "2 people", NULL},
        {"No. | Name\n--- | ---\n1 | Ada\n2 | Bo", ADA_BO, "from \\\"Ada\\\" to \\\"Bo", NULL},
        {"| | Kid |\n|-|-|\n| x | Ada |\n| | Bo |", ADA_BO, "header", "names_column=Kid"},
        {"| Kid |\n|---|\n| Ada |", "[\"Kid\",\"Ada\"]", "Try names_column=Kid", NULL},
        {"PR\u00c9NOM;NOM\nJo;Doe\nAl;Roe", "[\"Jo Doe\",\"Al Roe\"]", "header", NULL},
        {"Pre\u0301nom\nAda\nBo", ADA_BO, "header", NULL},
        {"\uc774\ub984\nAda\nBo", ADA_BO, "header", NULL},
        {"\"A\uff0cB\"\uff0cC\u3001\"D\uff1bE\"", "[\"A\uff0cB\",\"C\",\"D\uff1bE\"]", NULL, NULL},
        {"\"Bud\" Smith,\"Doe, Jo\"", "[\"\\\"Bud\\\" Smith\",\"Doe, Jo\"]", NULL, NULL},
        {"Height,Name\n5'2\",\"Doe, Jo\"\n6',Al", "[\"Doe, Jo\",\"Al\"]", "header", NULL},
        {"Rock\nPaper\nNo Name\nAx", "[\"Rock\",\"Paper\",\"No Name\",\"Ax\"]", NULL, NULL},
        {"7B\nAutumn\nName\nAda\nBo", ADA_BO, "all above it", NULL},
        {"Ada,a@x\nBo,\nCy,c@x", "[\"Ada,a@x\",\"Bo\",\"Cy,c@x\"]", "names_column", NULL},
    };
    EXPECT_READINGS(READINGS);
}
END_TEST

/* ---- Doubts ---- */

#define OFFER(seats) "\"parameter\":\"without\",\"value\":\"" seats "\""
#define ANYONE "["

START_TEST(a_doubtful_entry_stays_and_is_offered) {
    static const reading READINGS[] = {
        {"Ada\nBo\nADA\nCy\nAda", "[\"Ada\",\"Bo\",\"ADA\",", OFFER("3,5"), NULL},
        {"Ada\nBo\nAda", ANYONE, "Leave out 1 repeat with without=2.", "base=0"},
        {"Ada\nBo\nAda\nCy", ANYONE, OFFER("2,3"), "without=Bo"},
        {"Ada\nBo\nAda", "[\"Bo\",\"Ada\"]", NULL, "without=1"},
        {"# Club\nAda\n##Old\n#1 fan", ANYONE, OFFER("1,3"), NULL},
        {"Room\n====\nAda\nBo\nOld\n\u2500\u2500\u2500\nCy", ANYONE, OFFER("1,2,5,6"), NULL},
        {"Ada\n12\nBo\nSeniors:\nCy", ANYONE, OFFER("2,4"), NULL},
        {"Bibs\n7\n12\n31", ANYONE, OFFER("1"), NULL},
        {"Here (2)\nAda\nBo", ANYONE, OFFER("1"), NULL},
        {"School\nForm\nTerm\nStudents\nAda\nBo", "[\"School\",", OFFER("1,2,3,4"), NULL},
        {"Name,Mail,Poem\nDate,,3 Mar\nAda,a@x,9\nBo,b@x,7", ANYONE, OFFER("1"), NULL},
        {"Name,Mail\nAda,\nAda,a@x\nBo,b@x", ANYONE, "Leave out 1 repeat with without=1.", NULL},
        {"[\"Ada\",\"Ada\",\"# 1\"]", ANYONE, NULL, NULL},
    };
    EXPECT_READINGS(READINGS);
    static const char *const CLEAN[] = {
        "Name,Poem,Map\nAda,18/20,B+\nBo,,A\nCy,9.5,",
        "ID,Name,Mail,Group,Notes\n1,Ada,a@x,Red,late\n2,Bo,b@x,Red,\n3,Cy,c@x,Red,ill",
        "Name\nDoe, Jo\nRoe, Al\nCher",
        "Ada\nSam (1)\nSam (2)\nBo",
    };
    for (size_t i = 0; i < COUNT_OF(CLEAN); i++) {
        EXPECT(!strstr(ask_roster(CLEAN[i], NULL), "\"without\""), "%s", CLEAN[i]);
    }
}
END_TEST

START_TEST(a_doubtful_column_is_offered_even_in_a_refusal) {
    static const reading READINGS[] = {
        {"Child,Age\nAda,7\nBo,8", ANYONE, "\"value\":\"Child\",\"label\":\"Child\"", NULL},
        {"Class 7B\nKid\tAge\nAda\t7\nBo\t8", ANYONE, "\"value\":\"2\"", NULL},
        {"Login,Name\na,Ada\nb,\nc,Bo", ADA_BO, "1 of 3 rows have no name", NULL},
        {"Login,Name\na,\nb,", "2 of 2 rows have no name", NULL, NULL},
        {"Login,Name\na,Ada\nb,", "Try names_column=Login", NULL, NULL},
        {"Child,Age\nAda,7\nBo,8", "Try names_column=Child", NULL, "start=Bo"},
    };
    EXPECT_READINGS(READINGS);
}
END_TEST

START_TEST(those_who_stay_are_numbered_afresh) {
    static const example EXAMPLES[] = {
        {"/solve/josephus?k=3&names=Ada,Bo,Cy,Di&without=bo&n=3&start=Di", NULL,
         "\"input\":{\"n\":3,\"names\":[\"Ada\",\"Cy\",\"Di\"],\"k\":3,\"base\":1,\"start\":3,",
         NULL},
        {"/solve/counting?target=1&names=Ada,Bo,Cy&without=0..1&base=0", NULL, "\"name\":\"Cy\"",
         NULL},
        {"/solve/line?k=2&names=Ada+Bo&without=1,1&n=1", NULL, "\"names\":[\"Bo\"]", NULL},
        {"/inverse/josephus?save=Cy&names=Ada,Bo,Cy&without=Ada", NULL, "\"save\":[2]", NULL},
        {"/batch",
         "{\"path\":\"/solve/josephus\",\"format\":\"plain\",\"defaults\":{\"k\":1,\"names\":"
         "\"Ada,Bo,Cy\"},\"requests\":[{\"without\":3},{},{\"without\":\"Bo,Cy\"}]}",
         "Bo\nCy\nAda\n", NULL},
        {"/solve/josephus?k=3&names=Ada,Bo,Cy&without=Bo&start=Bo", NULL,
         "nobody who stays is named", NULL},
        {"/solve/josephus?k=3&names=Ada,Bo,Cy&without=Bo&n=3", NULL, "2 names once without", NULL},
        {"/solve/josephus?k=3&n=3&without=1", NULL, "\"parameter\":\"without\"", "400"},
        {"/solve/josephus?k=3&names=Ada,Bo&without=3", NULL, "no seat 3", "400"},
        {"/solve/josephus?k=3&names=Ada,Bo&without=10^30", NULL, "no seat 1000", "400"},
        {"/solve/josephus?k=3&names=Ada,Bo,Ada&without=Ada", NULL, "both named", "400"},
        {"/solve/josephus?k=3&names=Ada,Bo&without=Ada,2", NULL, "leaves out everyone", "400"},
    };
    EXPECT_EXAMPLES(EXAMPLES);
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

static const char *const PEOPLE[] = {"Ada",  "Doe, Jo",      "Al \"Bud\" Smith", "Zo\u00eb",
                                     "x; y", "\u7532\u4e59", "O'Neil",           "Mary Ann"};

/* Writes a row that is no new person. `earlier` is someone above, and `other` fills their row. */
static void put_odd_row(sheet *self, size_t width, size_t column, const char *earlier,
                        const char *other) {
    static const char *const ODD[] = {"# Juniors", "## Seniors", "42", "Reserves:", "Week 2"};
    const bool others_have_words = width > 1 && strlen(other) > 2;
    if (others_have_words && below(self, 3) == 0) {
        put_row(self, width, column, "Date", "");
        return;
    }
    const char *odd = below(self, 3) == 0 ? earlier : PICK(self, ODD);
    put_row(self, width, column, odd, other);
    if (strcmp(odd, "Week 2") == 0) {
        put_row(self, width, column, "------", other);
    }
}

/* Saves a class in a seeded way, and writes its echo. Returns whether the file has a header. */
static bool save_roster(sheet *file, bool has_odd_rows, writer *echo) {
    static const char *const HEADINGS[] = {"Name", "full_name", "STUDENT", "Student Name"};
    static const char *const LINE_ENDS[] = {"\n", "\r\n", "\r"};
    static const char *const TITLES[] = {"Class 7B", "Autumn, week 3; room 2"};
    static const char *const OTHERS[] = {"17", "", "7B", "late,\nagain; twice"};
    static const char SEPARATORS[] = {',', ';', '\t'};
    file->separator = PICK(file, SEPARATORS);
    file->line_end = PICK(file, LINE_ENDS);
    file->quotes_all = below(file, 3) == 0;
    const size_t width = 1 + below(file, 4);
    const size_t column = below(file, width);
    const bool has_header = width > 1 || below(file, 2);

    write_string(&file->out, below(file, 4) == 0 ? "\ufeff" : "");
    if (has_header && below(file, 2)) {
        put_row(file, below(file, 2) ? width : 1, 0, PICK(file, TITLES), "");
    }
    put_empty_rows(file, width);
    if (has_header) {
        put_row(file, width, column, PICK(file, HEADINGS), "Group");
    }
    write_string(echo, "\"names\":[");
    const size_t first = below(file, COUNT_OF(PEOPLE));
    const char *other = PICK(file, OTHERS);
    for (size_t i = 0, count = 2 + below(file, 6); i < count; i++) {
        const char *name = PEOPLE[(first + i) % COUNT_OF(PEOPLE)];
        put_row(file, width, column, name, other);
        put_empty_rows(file, width);
        if (has_odd_rows && (i == 1 || (i > 1 && below(file, 2)))) {
            put_odd_row(file, width, column, name, other);
        }
        json_string(json_entry(echo), text_of(name));
    }
    write_char(echo, ']');
    return has_header;
}

/* A query that takes every offer of `without` in a reply. */
static const char *take_offers(const char *reply, writer *query) {
    static const char MARK[] = "\"parameter\":\"without\",\"value\":\"";
    while ((reply = strstr(reply, MARK))) {
        reply += strlen(MARK);
        write_format(query, "&without=%.*s", (int)strcspn(reply, "\""), reply);
    }
    return writer_string(query);
}

START_TEST(a_roster_gives_the_same_people_however_it_is_saved) {
    for (uint64_t seed = 1; seed <= 4000; seed++) {
        char saved[3000];
        char wanted[500];
        char taken[150];
        sheet file = {seed, writer_into(saved, sizeof saved), ',', "\n", false};
        writer echo = writer_into(wanted, sizeof wanted);
        writer query = writer_into(taken, sizeof taken);
        const bool has_odd_rows = seed % 2;
        const bool has_header = save_roster(&file, has_odd_rows, &echo);

        const char *reply = ask_roster(writer_string(&file.out), NULL);
        EXPECT(has_odd_rows == (take_offers(reply, &query)[0] != '\0'), "seed %d:\n%s\ngot: %s",
               (int)seed, saved, reply);
        reply = ask_roster(saved, taken);
        EXPECT(strstr(reply, writer_string(&echo)) && !strstr(reply, "\"without\"") &&
                   has_header == !!strstr(reply, "warnings"),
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

#define PART(headers, content)                                                                     \
    "--b\r\nContent-Disposition: form-data; " headers "\r\n\r\n" content "\r\n"
#define FILE_PART(content) PART("name=names; filename=\"caf\351.csv\"", content)

START_TEST(an_upload_is_read_whole_or_refused_with_its_cause) {
    static const struct {
        const char *parts, *wanted;
    } UPLOADS[] = {
        {PART("name=_charset_", "UTF-8") FILE_PART("Ada\nBo"), ADA_BO},
        {PART("name=names", "Ada") PART("name=names", "Bo\n"), ADA_BO},
        {FILE_PART("Ada,Bo") FILE_PART("Cy,Di"), "part 1 is a file"},
        {PART("name=names", "Ada") PART("name=names", "Bo\nCy"), "part 2 is a file or has several"},
        {PART("name=names\r\nContent-Type: multipart/mixed; boundary=c", "--c\nAda"),
         "several files"},
        {PART("name=names\r\nContent-Transfer-Encoding: Quoted-Printable", "Zo=C3=AB\nBo"),
         "quoted-printable"},
        {PART("name=names\r\nContent-Transfer-Encoding: 8bit", "Ada\nBo"), ADA_BO},
        {FILE_PART("Name\nAda\nJos\351"), "names cannot be read at line 3, column 4"},
        {FILE_PART("Jos\351"), "iconv -f ENCODING -t UTF-8"},
        {FILE_PART("PK\3\4\24\377"), "this is a workbook"},
    };
    for (size_t i = 0; i < COUNT_OF(UPLOADS); i++) {
        const char *body = repeated(UPLOADS[i].parts, "", 0, "--b--\r\n");
        const char *reply =
            ask_with_body("/solve/josephus?k=1", "multipart/form-data; boundary=b", body);
        EXPECT(strstr(reply, UPLOADS[i].wanted), "wanted: %s\ngot: %s", UPLOADS[i].wanted, reply);
    }
    ck_assert(
        strstr(ask("/solve/josephus?_charset_=UTF-8&k=1", "names=A%0AB%E9"), "line 2, column 2"));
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
        {"/solve/josephus?k=2&names=Benny,Al,Ben+Ray&start=ben", NULL, "such as \\\"Ben Ray", NULL},
        {"/solve/josephus?k=2&names=Al,Bo,Null&start=Null", NULL, "\"start\":3,", NULL},
        {"/solve/josephus?k=2&names=Al,Bo&start=null&first_out=2", NULL, "\"first_out\":2,", NULL},
        {"/solve/josephus?k=2&names=Al,Null&of_seat=Al&of_seat=null", NULL, "[1,2]", NULL},
        {"/solve/josephus?k=2&names=Al,None,Bo&without=None", NULL, "[\"Al\",\"Bo\"]", NULL},
        {"/solve/josephus?k=2&names=Al,Bo&without=none", NULL, "[\"Al\",\"Bo\"]", NULL},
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
    tcase_add_test(tests, markdown_case_and_quotes_do_not_mislead);
    tcase_add_test(tests, a_doubtful_entry_stays_and_is_offered);
    tcase_add_test(tests, a_doubtful_column_is_offered_even_in_a_refusal);
    tcase_add_test(tests, those_who_stay_are_numbered_afresh);
    tcase_add_test(tests, an_upload_is_read_whole_or_refused_with_its_cause);
    tcase_add_test(tests, a_roster_gives_the_same_people_however_it_is_saved);
    tcase_add_test(tests, a_text_body_is_the_main_list);
    tcase_add_test(tests, a_name_stands_for_its_seat);
}
