/* Bodies that are a file or a text, and uploads. */
#include "tests/api/ask.h"

#define ADA_BO "[\"Ada\",\"Bo\"]"

static const char *ask_with_body(const char *target, const char *content_type, const char *body) {
    api_request request = request_for(target, body);
    request.content_type = text_of(content_type);
    api_reply reply;
    return ask_request(request, &reply);
}

START_TEST(a_text_body_is_the_main_list) {
    const char *josephus = "/solve/josephus?k=1";
    ck_assert(strstr(ask_with_body(josephus, "text/csv", "\"ID\",\"Name\"\n1,Ada\n2,Bo"), ADA_BO));
    ck_assert(strstr(ask_with_body(josephus, "text/plain; charset=utf-8", "Ada\nBo"), ADA_BO));
    ck_assert(strstr(ask_with_body(josephus, "text/csv", "#,Name\n1,Ada\n2,Bo"), ADA_BO));
    ck_assert(strstr(ask_with_body(josephus, "text/plain", "n=2&keep=2"), "\"survivors\":[1,2]"));
    ck_assert(strstr(ask_with_body(josephus, "text/plain", "{\"n\":2}"), "\"survivor\":2"));

    ck_assert(strstr(ask_with_body("/solve/clock", "text/plain", "[1, 1]\n"), "\"values\":[1,1]"));
    ck_assert(strstr(ask_with_body(josephus, "text/csv", "Name\nJos\351\nAl"), "CSV UTF-8"));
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

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_text_body_is_the_main_list);
    tcase_add_test(tests, an_upload_is_read_whole_or_refused_with_its_cause);
}
